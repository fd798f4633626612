// What a worker and a pod's first container agree on. They can be of two releases, so this only ever grows.

export const initMount = '/berth/files';
export const openNetworkCode = 77;

export interface InitOptions {
  /** The API server's URL. */
  server: string;
  checkNetwork: boolean;
}
