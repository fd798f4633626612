import { Optional, Type } from 'typebox';
import { closed, Id, listOf, pageOf, pageQuery, Text } from '../schemas/common.ts';
import * as api from '../schemas/index.ts';
import { bytes, eventStream, routeTable } from './route.ts';

export const taskRoutes = routeTable('member', {
  'POST /tasks': {
    name: 'createTask',
    summary: 'Start a task',
    audit: 'task.create',
    rateLimit: 'newTask',
    needsDisk: true,
    body: api.NewTask,
    responses: { 201: api.Task },
  },
  'POST /preparations': {
    name: 'prepareTask',
    summary: 'Have a worker get ready for a task that is still being typed',
    description:
      'It answers at once. The worker fetches the repository, and puts its files and its cached setup in a spare.',
    rateLimit: 'preparation',
    needsDisk: true,
    body: api.TaskDraft,
  },
  'GET /tasks': {
    name: 'listTasks',
    summary: 'List or search tasks, newest first',
    query: api.TaskQuery,
    responses: { 200: pageOf(api.Task) },
  },
  'GET /tasks/:id': {
    name: 'readTask',
    summary: 'Read a task',
    access: 'read',
    responses: { 200: api.Task },
  },
  'PATCH /tasks/:id': {
    name: 'updateTask',
    summary: 'Rename, archive or share a task, or change its budget',
    access: 'own',
    audit: 'task.change',
    body: api.TaskUpdate,
    responses: { 200: api.Task },
  },
  'DELETE /tasks/:id': {
    name: 'deleteTask',
    summary: 'Delete a task',
    access: 'own',
    audit: 'task.delete',
  },
  'POST /uploads': {
    name: 'upload',
    summary: "Upload a git pack that holds a new task's local changes",
    needsDisk: true,
    body: bytes,
    responses: { 201: api.Upload },
  },
  // Reading the task is not enough, because the fork's copy of the sandbox holds secrets that the timeline masks.
  'POST /tasks/:id/forks': {
    name: 'forkTask',
    summary: 'Fork a task at the end of a turn',
    access: 'drive',
    audit: 'task.fork',
    rateLimit: 'newTask',
    needsDisk: true,
    body: api.NewFork,
    responses: { 201: api.Task },
  },
  'POST /tasks/:id/rewind': {
    name: 'rewindTask',
    summary: 'Take a task and its files back to the end of a turn',
    access: 'drive',
    audit: 'task.rewind',
    body: closed({ turnId: Id }),
    responses: { 200: api.Task },
  },
});

export const commandRoutes = routeTable('drive', {
  'POST /tasks/:id/messages': {
    name: 'sendMessage',
    summary: 'Send a message to the agent',
    audit: 'task.message',
    body: api.NewMessage,
    responses: { 201: api.SentMessage },
  },
  'POST /tasks/:id/preparations': {
    name: 'prepareMessage',
    summary: 'Wake a task whose next message is still being typed',
    description: 'It answers at once, and does nothing unless the task sleeps and a worker has a free slot.',
    rateLimit: 'preparation',
    needsDisk: true,
  },
  'GET /tasks/:id/messages': {
    name: 'listQueuedMessages',
    summary: 'List the messages that the agent has not been given yet',
    access: 'read',
    responses: { 200: listOf(api.QueuedMessage) },
  },
  'DELETE /tasks/:id/messages/:messageId': {
    name: 'withdrawMessage',
    summary: 'Withdraw a queued message',
    audit: 'task.withdrawMessage',
    responses: { 200: api.Task },
  },
  'POST /tasks/:id/interrupt': {
    name: 'interrupt',
    summary: 'Stop the current turn and its commands',
    audit: 'task.stop',
    body: api.Stop,
    responses: { 200: api.Task },
  },
  'POST /tasks/:id/compact': {
    name: 'compact',
    summary: 'Have Codex shorten the conversation, as a turn',
    audit: 'task.compact',
    responses: { 201: api.SentMessage },
  },
  'POST /tasks/:id/skip-setup': {
    name: 'skipSetup',
    summary: 'Skip the rest of the automatic setup',
    audit: 'task.skipSetup',
    responses: { 200: api.Task },
  },
  'POST /tasks/:id/retry': {
    name: 'retry',
    summary: 'Run a failed or interrupted task again',
    audit: 'task.retry',
    body: api.Retry,
    responses: { 200: api.Task },
  },
  'POST /tasks/:id/requests/:requestId': {
    name: 'answerRequest',
    summary: 'Answer a question or a request for approval',
    audit: 'task.answer',
    body: api.Answer,
    responses: { 200: api.Task },
  },
  'POST /tasks/:id/hosts': {
    name: 'allowHost',
    summary: 'Let a task connect to a host',
    audit: 'task.allowHost',
    body: api.HostAllowance,
    responses: { 200: api.Task },
  },
});

export const historyRoutes = routeTable('read', {
  'GET /tasks/:id/timeline': {
    name: 'readTimeline',
    summary: "Read a page of a task's timeline",
    description: "Follow the task's events from the page's `seq` to keep it up to date.",
    query: Type.Object(pageQuery),
    responses: { 200: api.TimelinePage },
  },
  'GET /tasks/:id/disk': {
    name: 'readDiskUse',
    summary: "Read how much of a task's disk is used",
    responses: { 200: api.DiskUse },
  },
  'GET /tasks/:id/export': {
    name: 'exportTask',
    summary: 'Download a task and its log',
    audit: 'task.export',
    responses: { 200: 'application/jsonl' },
  },
  'GET /tasks/:id/attachments/:attachmentId': {
    name: 'readAttachment',
    summary: 'Download an image that was attached to a message',
    responses: { 200: 'image/*' },
  },
});

/** These are lenient because some SSE clients add a parameter to each connection, to defeat caches. */
export const streamRoutes = routeTable('member', {
  'GET /tasks/:id/events': {
    name: 'followEvents',
    summary: "Follow a task's events",
    description: 'Each `data` is a TaskEvent. The stream starts after `Last-Event-ID`, or else after `after`.',
    access: 'read',
    lenient: true,
    query: Type.Object({ after: Optional(Text) }),
    responses: { 200: eventStream },
  },
  'GET /streams': {
    name: 'followTasks',
    summary: 'Follow the events of several tasks on one connection',
    description: '`follow` lists an `ID:SEQ` for each task, with commas between.',
    lenient: true,
    query: Type.Object({ follow: Text }),
    responses: { 200: eventStream },
  },
  'GET /events': {
    name: 'followList',
    summary: 'Follow changes to the task list',
    lenient: true,
    responses: { 200: eventStream },
  },
});
