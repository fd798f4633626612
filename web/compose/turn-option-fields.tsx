import type { ReactNode } from 'react';
import { type ApprovalPolicy, approvalPolicies, type TurnOptions } from '../../services/contract/index.ts';
import { Field } from '../ui/field.tsx';

interface Props {
  value: TurnOptions;
  defaultModel: string | null;
  onChange: (value: TurnOptions) => void;
}

const efforts = { minimal: 'Minimal', low: 'Low', medium: 'Medium', high: 'High', xhigh: 'Extra high' };
const policyLabels: Record<ApprovalPolicy, string> = {
  never: 'Ask me nothing',
  'on-request': 'Ask when risky',
  untrusted: 'Ask before commands',
};

export function TurnOptionFields({ value, defaultModel, onChange }: Props): ReactNode {
  return (
    <div className="turn-options">
      <Field
        label="Model"
        placeholder={defaultModel ?? 'Default'}
        value={value.model ?? ''}
        onChange={(model) => onChange({ ...value, model: model.trim() || undefined })}
      />
      <label className="field">
        <span>Effort</span>
        <select
          value={value.effort ?? ''}
          onChange={({ target }) => onChange({ ...value, effort: target.value || undefined })}
        >
          <option value="">Default</option>
          {Object.entries(efforts).map(([effort, label]) => (
            <option key={effort} value={effort}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>Approvals</span>
        <select
          value={value.approvalPolicy ?? 'never'}
          onChange={({ target }) => onChange({ ...value, approvalPolicy: approvalPolicies[target.selectedIndex] })}
        >
          {approvalPolicies.map((policy) => (
            <option key={policy} value={policy}>
              {policyLabels[policy]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
