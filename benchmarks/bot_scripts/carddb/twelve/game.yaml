format: 1
title: Twelve
