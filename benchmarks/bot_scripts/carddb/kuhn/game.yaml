format: 1
title: Kuhn poker
