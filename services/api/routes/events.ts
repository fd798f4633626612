import type { FastifyPluginAsyncTypebox } from '@fastify/type-provider-typebox';
import { Type } from 'typebox';
import type { Database } from '../../store/database.ts';
import { noSuchTask } from '../../store/errors.ts';
import { readHeads } from '../../store/read-events.ts';
import { readCursor, readTaskId, TaskParams } from '../inputs.ts';
import { HttpProblem } from '../problems.ts';
import type { Feeds } from '../stream/feeds.ts';
import { type StreamTiming, streamEvents } from '../stream/stream-events.ts';

interface Deps {
  sql: Database;
  feeds: Feeds;
  timing: StreamTiming;
}

export const eventRoutes: FastifyPluginAsyncTypebox<Deps> = async (app, { sql, feeds, timing }) => {
  const schema = { params: TaskParams, querystring: Type.Object({ after: Type.Optional(Type.String()) }) };
  // The plugin's heartbeat has a timer of its own, and could land inside a large event that is written in slices.
  // There is one format, so there is nothing to negotiate, and the plugin's own 406 would be no problem document.
  const sse = { kind: 'manual', heartbeat: false } as const;

  app.get('/tasks/:id/events', { schema, sse, exposeHeadRoute: false }, async (request, reply) => {
    const id = readTaskId(request.params);
    const { lastEventId } = reply.sse;
    const cursor = lastEventId
      ? readCursor(lastEventId, 'Last-Event-ID')
      : readCursor(request.query.after ?? '0', 'after');
    const feed = feeds.watch(id);
    try {
      const head = (await readHeads(sql, [id])).get(id);
      if (head === undefined) throw noSuchTask(id);
      if (cursor > head) {
        const detail = `The cursor ${cursor} is past the end of the log, which is at ${head}. Reload the timeline, and follow from its seq.`;
        throw new HttpProblem(409, 'cursor_past_end', detail);
      }
      // It has been answered 503 while it waited.
      if (reply.sent) return;
      feed.advance(head);
      reply.sse.sendHeaders();
      reply.hijack();
      const end = await streamEvents(reply.raw, feed, cursor, timing);
      if (end === 'stalled') request.log.info({ taskId: id }, 'Dropped a stream whose reader stopped reading');
    } finally {
      feeds.unwatch(feed);
    }
  });
};
