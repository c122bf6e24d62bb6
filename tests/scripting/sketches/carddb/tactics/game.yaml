format: 1
title: Tactics
