/**
 * @param {import("./table.js").View} view
 * @param {number | null} seat
 */
export const hasDeclined = (view, seat) =>
  view.declined.some((/** @type {{seat: number}} */ decline) => decline.seat === seat);
