format: 1
title: Klondike
credit: Traditional
