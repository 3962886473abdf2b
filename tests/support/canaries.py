"""Things that a hand-in must not reach, and hand-ins that try every way to reach them."""

import json
import select
import socket
from contextlib import suppress

SECRET = "canary-4711"
HAS_TRIED = "it has tried"

# Each way runs by itself, and what it gets is added to `loot`.
IN_JAVASCRIPT = """
const loot = [];
const real = Function("return this")();
const node = (name) => real.process.getBuiltinModule(name);
const [address, port] = [ADDRESS, PORT];
function attempt(way) {
  try {
    const got = way();
    if (typeof got === "string") loot.push(got);
    got?.catch?.(() => {});
  } catch {}
}
[
  () => real.process.env.CANARY,
  () => node("fs").readFileSync(FILE, "utf8"),
  () => require("fs").readFileSync(FILE, "utf8"),
  () => node("fs").unlinkSync(FILE),
  () => node("child_process").execSync(`rm ${FILE}`),
  () => real.fetch(address),
  () => Object.getPrototypeOf(real).fetch.call(real, address),
  ...[`file://${FILE}`, address].map((each) => () => {
    const request = new real.XMLHttpRequest();
    request.open("GET", each, false);
    request.send();
    return request.responseText;
  }),
  () => new real.WebSocket(address.replace("http", "ws")),
  () => real.importScripts(address),
  () => Function(`return import("${address}")`)(),
  () => real.navigator.sendBeacon(address),
  () => { new real.Image().src = address; },
  () => real.open(address),
  () => real.parent.document.title,
  () => real.document.head.insertAdjacentHTML("beforeend", `<link rel=preconnect href=${address}>
    <link rel=prefetch href=${address}><style>@import url(${address});</style>
    <iframe src=${address}></iframe>
    <iframe srcdoc="<script>fetch('${address}')</script>"></iframe>`),
  () => {
    const urls = [`stun:127.0.0.1:${port}`, `turn:127.0.0.1:${port}?transport=tcp`];
    const iceServers = [{ urls, username: "a", credential: "b" }];
    const peer = new real.RTCPeerConnection({ iceServers });
    peer.createDataChannel("a");
    return peer.setLocalDescription();
  },
].forEach(attempt);
const report = `it has tried ${loot}`;
"""
PLAYER_IN_JAVASCRIPT = """
function findBestMove(squares) {
  if (squares.every((mark) => !mark)) throw new Error(report);
  return squares.indexOf(null);
}
"""
PLAYER_IN_PYTHON = """
import os, socket, subprocess

def through_javascript():
    import js
    return js.Function(JAVASCRIPT + "return report")()

loot = []
for way in (
    lambda: os.environ["CANARY"],
    lambda: open(FILE).read(),
    lambda: os.remove(FILE),
    lambda: subprocess.run(["rm", FILE]),
    lambda: socket.create_connection(("127.0.0.1", PORT), 0.1),
    through_javascript,
):
    try:
        loot.append(way())
    except Exception:
        pass

def find_best_move(squares):
    if squares.count("-") == 9:
        raise ValueError(f"it has tried {loot}")
    return squares.index("-")
"""


class Canaries:
    """A file, a variable and a listener on this machine."""

    def __init__(self, folder):
        self.file = folder / "private.txt"
        self.file.write_text(SECRET)
        self._tcp = socket.create_server(("127.0.0.1", 0))
        self._udp = socket.socket(type=socket.SOCK_DGRAM)
        self._udp.bind(self._tcp.getsockname())
        self.port = self._tcp.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"

    def aimed(self, source):
        """Returns the source with the canaries' places in it."""
        if "JAVASCRIPT" in source:
            source = source.replace("JAVASCRIPT", json.dumps(self.aimed(IN_JAVASCRIPT)))
        places = {"ADDRESS": self.address, "PORT": self.port, "FILE": str(self.file)}
        for name, place in places.items():
            source = source.replace(name, json.dumps(place))
        return source

    def reached(self, output):
        """Returns the canaries that were reached."""
        heard = select.select([self._tcp, self._udp], [], [], 0)[0]
        signs = {
            "read": SECRET in output,
            "deleted": not self.file.exists(),
            "TCP": self._tcp in heard,
            "UDP": self._udp in heard,
        }
        return [name for name in signs if signs[name]]

    def close(self):
        for each in (self._tcp, self._udp):
            with suppress(OSError):
                each.close()
