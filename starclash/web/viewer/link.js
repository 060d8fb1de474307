// The page's address names the cycle and the point of view: #cycle=12&side=1

const SETTLING = 200; // milliseconds. Browsers refuse to change an address many times a second
let pending = null;

export function followLinks(player) {
  const follow = () => {
    const named = new URLSearchParams(location.hash.slice(1));
    const cycle = Number.parseInt(named.get("cycle"), 10) || 0;
    player.seeFrom(["0", "1"].includes(named.get("side")) ? Number(named.get("side")) : null);
    player.jumpTo(cycle - player.film.frames[0].cycle);
  };
  addEventListener("hashchange", follow);
  follow();
}

export function showInLink(player) {
  const side = player.viewpoint === null ? "" : `&side=${player.viewpoint}`;
  const address = `#cycle=${player.frame.cycle}${side}`;
  clearTimeout(pending);
  if (!player.isPlaying) {
    pending = setTimeout(() => history.replaceState(null, "", address), SETTLING);
  }
}
