import type { Role } from '../../services/contract/index.ts';

export const roleNames: Record<Role, string> = { member: 'Member', admin: 'Admin' };
