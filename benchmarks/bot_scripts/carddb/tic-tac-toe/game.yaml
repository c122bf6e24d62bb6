format: 1
title: Tic-tac-toe
