format: 1
title: Stakes
