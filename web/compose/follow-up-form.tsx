import { ArrowUp, SlidersHorizontal, Square } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import {
  isAtRest,
  type MessageMode,
  type NewMessage,
  settingsChangedBy,
  type Task,
  type TurnSettings,
} from '../../services/contract/index.ts';
import { PlanToggle } from '../plans/plan-toggle.tsx';
import { client } from '../server/client.ts';
import { useDraftKey } from '../server/use-draft-key.ts';
import { useSendOnce } from '../server/use-send-once.ts';
import { describeSettings } from '../text/describe-settings.ts';
import { modifierKey } from '../text/modifier-key.ts';
import { Button, IconButton, SubmitButton } from '../ui/buttons.tsx';
import { Spinner } from '../ui/loading.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { useStored } from '../ui/use-stored.ts';
import { Composer } from './composer.tsx';
import { PromptInput } from './prompt-input.tsx';
import { SkillPicker } from './skill-picker.tsx';
import { TurnOptionFields } from './turn-option-fields.tsx';
import { useDraftImages } from './use-draft-images.ts';
import { type Placement, useModelMenu } from './use-model-menu.ts';
import { type Picked, useSettingChanges } from './use-setting-changes.ts';
import { useWhileTyping } from './use-while-typing.ts';

const nothingPicked: Picked = {};

/** The turn settings here are the defaults: those that the next message gets unless it sets its own. */
interface Props extends Pick<Task, 'id' | 'status'>, TurnSettings, Placement {
  /** Whether the last message asked for plan mode. The next then does too, unless the person turns that off. */
  planning: boolean;
  onSent: () => void;
}

export const FollowUpForm = memo(function FollowUpForm(props: Props): ReactNode {
  const { id, status, provider, isSettled, planning, onSent, ...settings } = props;
  const models = useModelMenu({ provider, isSettled });
  const [text, setText] = useStored(`draft:${id}`, '');
  const draftImages = useDraftImages(id);
  const blank = text.trim() === '';
  const [picked, setPicked] = useStored(`options:${id}`, nothingPicked);
  const [showsOptions, setShowsOptions] = useState(false);
  // A choice holds only until the task's own mode changes, as it does when a plan is approved.
  const [choice, setChoice] = useState({ planning, plan: planning });
  if (choice.planning !== planning) setChoice({ planning, plan: planning });
  const { plan } = choice;
  const { shown, pick, options } = useSettingChanges(settings, picked, models);
  const changes = describeSettings(settingsChangedBy(options));
  const { sendOnce } = useDraftKey(id, blank);
  const message = useSendOnce<NewMessage, void>(async (draft) => {
    // The key ignores the mode: after a lost reply, a message first sent to steer and now queued is the same one.
    await sendOnce({ ...draft, mode: null }, (call) => client.sendMessage(id, draft, call));
    // Clear only the text that was sent, and keep anything typed since.
    setText((typed) => (typed.startsWith(draft.text) ? typed.slice(draft.text.length) : typed));
    draftImages.remove(draft.attachments ?? []);
    setPicked((now) => (JSON.stringify(now) === JSON.stringify(picked) ? nothingPicked : now));
    setShowsOptions(false);
  }, onSent);
  const stop = useSendOnce<null, unknown>((_, call) => client.interrupt(id, call));
  const working = !isAtRest(status);
  const onTyped = useWhileTyping(status === 'waiting' || !working ? id : null, () => client.prepareMessage(id));
  const inTurn = status === 'running' || status === 'waiting';
  const send = (mode: MessageMode): void => {
    if (!blank) message.send({ text, mode, plan: plan || undefined, attachments: draftImages.images, ...options });
  };
  const buttons = (
    <>
      {working && (
        <Button className="stop" onClick={() => stop.send(null)}>
          {stop.isPending ? <Spinner /> : <Square />} Stop
        </Button>
      )}
      {inTurn && (
        <Button
          title="Join the turn that is running"
          aria-disabled={blank || message.isPending}
          onClick={() => send('steer')}
        >
          Steer <kbd>{modifierKey} ↵</kbd>
        </Button>
      )}
      <SubmitButton className="primary" aria-disabled={blank || message.isPending}>
        {message.isPending ? <Spinner /> : !working && <ArrowUp />}
        {working ? 'Queue' : 'Send'} {working && <kbd>↵</kbd>}
      </SubmitButton>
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
              aria-expanded={showsOptions}
              onClick={() => setShowsOptions(!showsOptions)}
            />
            <PlanToggle value={plan} onChange={(wanted) => setChoice({ planning, plan: wanted })} />
            <SkillPicker text={text} onChange={setText} />
          </>
        }
      >
        <PromptInput
          label="Follow up"
          placeholder={
            inTurn
              ? 'Queue the next turn, or steer this one'
              : plan
                ? 'Say what the plan should do'
                : 'Ask for a change, or what comes next'
          }
          rows={1}
          value={text}
          onChange={(typed) => {
            setText(typed);
            onTyped();
          }}
          onEnter={(modified) => send(modified && inTurn ? 'steer' : 'queue')}
        />
        {!showsOptions && changes && <small className="picked-settings">With this message: {changes}</small>}
        {showsOptions && (
          <div className="composer-options next-turn">
            <TurnOptionFields value={shown} models={models} onChange={(value) => setPicked(pick(value))} />
          </div>
        )}
      </Composer>
    </>
  );
});
