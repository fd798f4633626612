export const expectedMessages: string = `
-- Says why the last wake was asked for: a message is being typed, or else someone wants to look inside.
alter table tasks add expects_message boolean not null default false;
`;
