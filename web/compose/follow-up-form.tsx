import { ArrowUp, SlidersHorizontal, Square } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import {
  isAtRest,
  type MessageMode,
  type NewMessage,
  type Task,
  type TurnOptions,
} from '../../services/contract/index.ts';
import { useClient } from '../server/client-context.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { modifierKey } from '../text/modifier-key.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { useStored } from '../ui/use-stored.ts';
import { Composer } from './composer.tsx';
import { PromptInput } from './prompt-input.tsx';
import { SkillPicker } from './skill-picker.tsx';
import { TurnOptionFields } from './turn-option-fields.tsx';
import { useDraftImages } from './use-draft-images.ts';

interface Props extends Pick<Task, 'id' | 'status' | 'model' | 'effort' | 'approvalPolicy'> {
  defaultModel: string | null;
  onSent: () => void;
}

export const FollowUpForm = memo(function FollowUpForm({
  id,
  status,
  defaultModel,
  onSent,
  ...task
}: Props): ReactNode {
  const client = useClient();
  const [text, setText] = useStored(`draft:${id}`, '');
  const draftImages = useDraftImages(id);
  // Null until the options are opened, and then the task's own settings hold.
  const [options, setOptions] = useState<TurnOptions | null>(null);
  const message = useSendOnce<NewMessage, void>(async (draft, call) => {
    await client.sendMessage(id, draft, call);
    // What was typed while the message was on its way starts the next one.
    setText((typed) => (typed.startsWith(draft.text) ? typed.slice(draft.text.length) : typed));
    draftImages.remove(draft.attachments ?? []);
    setOptions(null);
  }, onSent);
  const stop = useSendOnce<null, unknown>((_, call) => client.interrupt(id, call));
  const working = !isAtRest(status);
  const inTurn = status === 'running' || status === 'waiting';
  const blank = text.trim() === '';
  const send = (mode: MessageMode): void => {
    if (!blank) message.send({ text, mode, attachments: draftImages.images, ...options });
  };
  const toggleOptions = (): void =>
    setOptions(options ? null : { effort: task.effort ?? undefined, approvalPolicy: task.approvalPolicy });
  const buttons = (
    <>
      {working && (
        <button type="button" className="button stop" onClick={() => stop.send(null)}>
          {stop.isPending ? <Spinner /> : <Square />} Stop
        </button>
      )}
      {inTurn && (
        <button
          type="button"
          className="button"
          title="Join the turn that is running"
          aria-disabled={blank || message.isPending}
          onClick={() => send('steer')}
        >
          Steer <kbd>{modifierKey} ↵</kbd>
        </button>
      )}
      <button type="submit" className="button primary" aria-disabled={blank || message.isPending}>
        {message.isPending ? <Spinner /> : !working && <ArrowUp />}
        {working ? 'Queue' : 'Send'} {working && <kbd>↵</kbd>}
      </button>
    </>
  );
  return (
    <>
      <ErrorNotice error={message.error ?? (working ? stop.error : null)} />
      <Composer
        draftImages={draftImages}
        onSubmit={() => send('queue')}
        buttons={buttons}
        options={
          <>
            <IconButton
              icon={SlidersHorizontal}
              label="Model, effort and approvals"
              aria-expanded={options !== null}
              onClick={toggleOptions}
            />
            <SkillPicker text={text} onChange={setText} />
          </>
        }
      >
        <PromptInput
          label="Follow up"
          placeholder={inTurn ? 'Queue the next turn, or steer this one' : 'Ask for a change, or what comes next'}
          rows={1}
          value={text}
          onChange={setText}
          onEnter={(modified) => send(modified && inTurn ? 'steer' : 'queue')}
        />
        {options && (
          <div className="composer-options next-turn">
            <TurnOptionFields value={options} defaultModel={task.model ?? defaultModel} onChange={setOptions} />
          </div>
        )}
      </Composer>
    </>
  );
});
