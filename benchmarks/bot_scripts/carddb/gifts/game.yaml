format: 1
title: Gifts
