parts:
  card-ground:
    - {shape: rectangle, if: page.shape == 'rectangle', fill: "{{ tone }}", bottom: "{{ edge - 1.6 }}mm", height: 0.4mm}
