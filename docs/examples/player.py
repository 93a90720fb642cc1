"""Plays any game from its prompts: python player.py http://localhost:8000 CODE NAME"""

import json
import random
import sys
import time

from websockets.sync.client import connect


def fill(kind, seat):
    if "one_of" in kind:
        return True if kind["one_of"] == [True, False] else random.choice(kind["one_of"])
    if "some_of" in kind:
        return random.sample(kind["some_of"], kind["count"])
    # Any offered letter is legal, but with no favourites a match of `bac` takes thousands of moves.
    liked, rule = ("ADTBKCPLR", "JIHGQFVNS")[seat % 2], kind["text"]
    first = max(rule.get("starts_with", "A"), key=lambda c: (c in liked, liked.find(c) + random.gauss(0, 6)))
    return (first + "".join(random.choices("aeioulmnrst", k=rule.get("min", 1) + 7)))[: rule["max"]]


url, code, name = sys.argv[1:]
with connect(f"{url.replace('http', 'ws', 1)}/ws/{code}") as socket:
    socket.send(json.dumps({"type": "join", "name": name}))
    view, pending = {}, None
    while not view.get("result"):
        frame = json.loads(socket.recv())
        if frame["type"] == "view":
            view = frame["set"] if frame["full"] else view | frame["set"]
        elif frame["type"] == "error" and not view:
            sys.exit(frame["message"])
        elif frame["type"] in ("ack", "error"):
            pending = None
            time.sleep(frame.get("retry_ms", 0) / 1000)
        if view.get("prompts") and not pending:
            prompt, pending = view["prompts"][0], random.randbytes(8).hex()
            action = {field: fill(kind, view["you"]) for field, kind in prompt["fields"].items()}
            move = {"id": pending, "step": view["step"], "action": {"type": prompt["action"], **action}}
            socket.send(json.dumps({"type": "act", **move}))
    print(json.dumps(view["result"]))
