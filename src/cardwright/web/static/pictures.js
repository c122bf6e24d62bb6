// The pictures that a game brings, as addresses within the page.

/** @type {WeakMap<Picture, string>} */
const addresses = new WeakMap();

/** @param {Picture} picture */
export function address(picture) {
  let known = addresses.get(picture);
  if (!known) {
    const bytes = Uint8Array.from(atob(picture.webp), (sign) => sign.charCodeAt(0));
    addresses.set(
      picture,
      (known = URL.createObjectURL(new Blob([bytes], { type: "image/webp" }))),
    );
  }
  return known;
}

/**
 * The style of an element that shows it.
 * @param {Picture | null | undefined} picture
 */
export function painted(picture) {
  if (!picture) return {};
  const shorter = Math.min(picture.width, picture.height);
  return {
    "--picture": `url(${address(picture)})`,
    "--across": picture.width / shorter,
    "--down": picture.height / shorter,
  };
}
