var canCross = function (stones) {
  console.log(stones);
  const present = new Set(stones);
  const seen = new Set();
  const search = (at, last) => {
    if (!present.has(at) || seen.has(`${at} ${last}`)) return false;
    seen.add(`${at} ${last}`);
    return at === stones.at(-1) || [last + 1, last, last - 1].some((jump) => jump > 0 && search(at + jump, jump));
  };
  return search(0, 0);
};
