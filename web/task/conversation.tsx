import { ArrowDown } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Setup } from '../../services/contract/index.ts';
import { FollowUpForm } from '../compose/follow-up-form.tsx';
import { ItemView } from '../timeline/item-view.tsx';
import { Activity } from './activity.tsx';
import { OlderItems } from './older-items.tsx';
import { OutcomeBanner } from './outcome-banner.tsx';
import { PastItems } from './past-items.tsx';
import { RequestCard } from './request-card.tsx';
import type { TaskFeed, TaskView } from './task-feed.ts';
import { useFollowScroll } from './use-follow-scroll.ts';
import { WithdrawButton } from './withdraw-button.tsx';

interface Props {
  feed: TaskFeed;
  view: TaskView;
  setup: Setup;
}

export function Conversation({ feed, view, setup }: Props): ReactNode {
  const { task, timeline, older } = view;
  const scroll = useFollowScroll();
  const past = timeline.items.filter((item) => item.status !== 'queued');
  const queued = timeline.items.filter((item) => item.status === 'queued');
  const [request] = task.pendingRequests;
  return (
    <>
      <div className="timeline-frame">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what takes the focus */}
        <section className="timeline-scroll" ref={scroll.viewport} tabIndex={0} aria-label="Timeline">
          <div className="timeline" ref={scroll.content}>
            {older !== null && (
              <OlderItems
                key={older}
                taskId={task.id}
                before={older}
                onPage={(page) => scroll.keepPlace(() => feed.addOlder(older, page))}
              />
            )}
            <PastItems task={task} items={past} />
            <Activity task={task} last={past.at(-1)} setup={setup} />
            {queued.map((item) => (
              <Fragment key={item.key}>
                <ItemView item={item} undone={false} />
                <WithdrawButton taskId={task.id} messageId={item.id} />
              </Fragment>
            ))}
          </div>
        </section>
        {!scroll.following && (
          <button type="button" className="button jump-to-latest" onClick={scroll.follow}>
            <ArrowDown /> Jump to latest
          </button>
        )}
      </div>
      <div className="dock">
        {request && (
          <RequestCard
            key={request.id}
            taskId={task.id}
            request={request}
            others={task.pendingRequests.length - 1}
            items={timeline.items}
          />
        )}
        <OutcomeBanner key={task.status} task={task} />
        <FollowUpForm taskId={task.id} status={task.status} onSent={scroll.follow} />
      </div>
    </>
  );
}
