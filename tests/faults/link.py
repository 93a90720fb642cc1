"""A link to Redis that can be made to fail: a TCP relay on loopback, in a thread of its own."""

import asyncio
import contextlib
import threading


class Link:
    def __init__(self, port):
        self.down = False
        self.stalled = False
        self.delay = 0
        """Seconds for which each chunk is held."""
        self.chunk_bytes = 1 << 20
        self.lose_reply_to = None
        """The next request that holds these bytes reaches Redis, and the link is cut before its reply."""
        self.mute_subscriptions = False
        self._port = port
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._relay, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        self._loop.call_soon_threadsafe(lambda: [writer.transport.abort() for writer in list(self._writers)])

    def heal(self):
        self.down = self.stalled = self.mute_subscriptions = False
        self.delay, self.lose_reply_to = 0, None

    async def _close(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _relay(self, from_server, to_server):
        writers, marks = [to_server], set()
        try:
            if not self.down:
                from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._port)
                writers.append(to_redis)
                self._writers.update(writers)
                await asyncio.gather(
                    self._requests(from_server, to_redis, marks), self._replies(from_redis, to_server, marks)
                )
        except (OSError, asyncio.CancelledError):
            pass
        finally:
            self._writers.difference_update(writers)
            for writer in writers:
                writer.transport.abort()

    async def _chunks(self, reader):
        with contextlib.suppress(OSError):
            while data := await reader.read(self.chunk_bytes):
                if self.delay:
                    await asyncio.sleep(self.delay)
                while self.stalled:
                    await asyncio.sleep(0.01)
                yield data

    async def _requests(self, reader, writer, marks):
        async for data in self._chunks(reader):
            if b"SUBSCRIBE" in data:
                marks.add("subscriber")
            if self.lose_reply_to and self.lose_reply_to in data:
                self.lose_reply_to = None
                marks.add("doomed")
            if not writer.is_closing():
                writer.write(data)
        writer.close()

    async def _replies(self, reader, writer, marks):
        async for data in self._chunks(reader):
            if "doomed" in marks or writer.is_closing():
                break
            if not (self.mute_subscriptions and "subscriber" in marks):
                writer.write(data)
        writer.close()
