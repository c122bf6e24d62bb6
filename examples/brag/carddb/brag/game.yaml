format: 1
title: Brag
credit: Traditional
