format: 1
title: Chain
