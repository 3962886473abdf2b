// Notes where the student's code first puts `undefined` in an array, as it does when its marks
// are in variables that nothing has set. instrument.js sends each stored variable through here.

export const stores = { firstUndefined: null }; // an Error, for its stack

export function stored(value) {
  if (value === undefined) stores.firstUndefined ??= new Error();
  return value;
}
