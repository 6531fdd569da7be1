"""An event loop on which a seed picks the next step at every await, and time passes at once."""

import asyncio
import contextvars
import heapq
import itertools


class Step:
    __slots__ = ("arguments", "callback", "context")

    def __init__(self, callback, arguments, context):
        self.callback, self.arguments = callback, arguments
        self.context = contextvars.copy_context() if context is None else context

    def cancel(self):
        self.callback = None


class SeededLoop(asyncio.AbstractEventLoop):
    def __init__(self, chance):
        self.chance = chance
        self.now = 0.0
        self.unhandled = []
        self._ready = []
        self._timers = []
        self._order = itertools.count()

    def run(self, work):
        asyncio._set_running_loop(self)
        try:
            main = self.create_task(work)
            while not main.done():
                self._step()
            while left := asyncio.all_tasks(self):
                for task in left:
                    task.cancel()
                while self._ready:
                    self._step()
            return main.result()
        finally:
            asyncio._set_running_loop(None)

    def _step(self):
        ready, timers = self._ready, self._timers
        if not ready:
            self.now = max(self.now, timers[0][0])
        # Each step takes a moment, so a timer can also fall due in the midst of other work.
        self.now += 1e-5
        while timers and timers[0][0] <= self.now:
            ready.append(heapq.heappop(timers)[2])
        step = ready.pop(int(self.chance.random() * len(ready)))
        if step.callback:
            step.context.run(step.callback, *step.arguments)

    def time(self):
        return self.now

    def call_soon(self, callback, *arguments, context=None):
        self._ready.append(step := Step(callback, arguments, context))
        return step

    def call_at(self, when, callback, *arguments, context=None):
        step = Step(callback, arguments, context)
        heapq.heappush(self._timers, (when, next(self._order), step))
        return step

    def call_later(self, delay, callback, *arguments, context=None):
        return self.call_at(self.now + delay, callback, *arguments, context=context)

    def run_in_executor(self, executor, work, *arguments):
        """A thread would end at a time that no seed chose."""

        async def in_turn():
            return work(*arguments)

        return self.create_task(in_turn())

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, work, **options):
        return asyncio.Task(work, loop=self, **options)

    def call_exception_handler(self, context):
        self.unhandled.append(context)

    def get_debug(self):
        return False
