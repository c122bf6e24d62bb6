# A back, drawn by parts/back.yaml. For a picture instead, use the element `picture: FILE`.
size: poker
values: {words: ""}
elements:
  - {include: back, with: {tone: blue, emblem: polar-star}}
