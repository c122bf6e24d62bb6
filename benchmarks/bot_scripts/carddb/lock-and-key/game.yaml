format: 1
title: Lock and key
