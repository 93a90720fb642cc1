"""A real Redis Cluster on loopback."""

import contextlib

from tests.processes import RedisServer, eventually, free_port

SLOTS = 16384


class Cluster(contextlib.ExitStack):
    def __init__(self, folder, replicas=False):
        super().__init__()
        self.nodes = [self._node(folder / str(n)) for n in range(6 if replicas else 3)]
        self.masters, self.replicas = self.nodes[:3], self.nodes[3:]
        self.url = self.nodes[0].url
        for n, node in enumerate(self.masters):
            say(node, "SET-CONFIG-EPOCH", n + 1)
            say(node, "ADDSLOTSRANGE", n * SLOTS // 3, (n + 1) * SLOTS // 3 - 1)
        for n, node in enumerate(self.nodes):
            for other in self.nodes[:n]:
                say(node, "MEET", "127.0.0.1", other.port, other.settings["cluster_port"])
        eventually(lambda: all(self._settled(node) for node in self.nodes))
        for master, replica in zip(self.masters, self.replicas, strict=False):
            say(replica, "REPLICATE", say(master, "MYID"))
        eventually(lambda: all(self._replicating(replica) for replica in self.replicas))

    def _node(self, folder):
        settings = {"cluster_node_timeout": 2000, "repl_diskless_sync_delay": 0}
        return self.enter_context(
            RedisServer(folder, cluster_enabled="yes", cluster_port=free_port(), **settings)
        )

    def _settled(self, node):
        known = _nodes(node)
        whole = len(known) == len(self.nodes) and not any("handshake" in n["flags"] for n in known)
        return whole and say(node, "INFO")["cluster_state"] == "ok"

    def _replicating(self, replica):
        me = say(replica, "MYID").decode()
        known = all(n["node_id"] != me or "slave" in n["flags"] for m in self.masters for n in _nodes(m))
        return known and replica.client.info("replication").get("master_link_status") == "up"

    def master_of(self, key):
        slot = say(self.masters[0], "KEYSLOT", key)
        owner = next(o for first, last, o, *_ in say(self.masters[0], "SLOTS") if first <= slot <= last)
        return slot, next(node for node in self.nodes if node.port == owner[1])

    def move_slot(self, key):
        """Hands the key's slot to another master. A generator: it yields at each stage."""
        slot, source = self.master_of(key)
        target = next(node for node in self.masters if node is not source)
        say(target, "SETSLOT", slot, "IMPORTING", say(source, "MYID"))
        say(source, "SETSLOT", slot, "MIGRATING", say(target, "MYID"))
        yield
        while keys := say(source, "GETKEYSINSLOT", slot, 100):
            source.client.migrate("127.0.0.1", target.port, keys, 0, 5000)
        yield
        for node in [target, *(node for node in self.masters if node is not target)]:
            say(node, "SETSLOT", slot, "NODE", say(target, "MYID"))
        yield


def say(node, word, *arguments):
    return node.client.execute_command(f"CLUSTER {word}", *arguments)


def _nodes(node):
    return list(say(node, "NODES").values())
