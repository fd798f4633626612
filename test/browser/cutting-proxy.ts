import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { listen } from '../support/index.ts';

export interface CuttingProxy {
  url: string;
  /** Each new event stream takes the first of these, and is cut after that many bytes, headers included. */
  cuts: number[];
  /** The cursor that each event stream asked for. */
  cursors: number[];
  /** How many event streams were answered with 502. */
  refusedStreams: number;
  /** The next event stream asks for a cursor that the log has not reached. */
  overshoot: boolean;
  openStreams(): number;
  /** While down, it drops every connection and answers each request with 502. */
  setDown(down: boolean): void;
}

const badGateway = 'HTTP/1.1 502 Bad Gateway\r\ncontent-length: 11\r\nconnection: close\r\n\r\nBad Gateway';
const streamRequest = /^GET \S+\/streams\?follow=[\w-]+:(\d+)/;

/** A TCP proxy on loopback that fails the way networks do. It stops when the test ends. */
export async function startCuttingProxy(target: string): Promise<CuttingProxy> {
  const sockets = new Set<Socket>();
  const streams = new Set<Socket>();
  let down = false;

  const server = createServer((browser) => {
    const berth = connect(Number(new URL(target).port), '127.0.0.1');
    let bytesLeft = Number.POSITIVE_INFINITY;
    sockets.add(browser);
    browser.on('error', () => {});
    berth.on('error', () => {}).on('close', () => browser.end());
    browser.on('close', () => {
      sockets.delete(browser);
      streams.delete(browser);
      berth.destroy();
    });
    browser.on('data', (bytes: Buffer) => {
      const cursor = streamRequest.exec(bytes.toString('latin1'))?.[1];
      if (down) {
        if (cursor) proxy.refusedStreams++;
        return void browser.end(badGateway);
      }
      if (cursor) {
        streams.add(browser);
        proxy.cursors.push(Number(cursor));
        bytesLeft = proxy.cuts.shift() ?? bytesLeft;
      }
      if (cursor && proxy.overshoot) {
        proxy.overshoot = false;
        return void berth.write(bytes.toString('latin1').replace(streamRequest, '$&000'));
      }
      // A chunked body that is cut is an error, and the browser drops what it had not read. With HTTP/1.0, as nginx
      // speaks to its upstream, a cut looks like a proper end, and the page gets half an event. Cuts are of both kinds.
      berth.write(bytesLeft % 3 > 0 ? bytes.toString('latin1').replace('HTTP/1.1', 'HTTP/1.0') : bytes);
    });
    berth.on('data', (bytes: Buffer) => {
      browser.write(bytes.subarray(0, bytesLeft));
      bytesLeft -= bytes.length;
      if (bytesLeft <= 0) berth.destroy();
    });
  });

  const proxy: CuttingProxy = {
    url: `http://127.0.0.1:${await listen(server)}`,
    cuts: [],
    cursors: [],
    refusedStreams: 0,
    overshoot: false,
    openStreams: () => streams.size,
    setDown(value) {
      down = value;
      if (down) for (const socket of sockets) socket.destroy();
    },
  };
  onTestFinished(() => {
    proxy.setDown(true);
    server.close();
  });
  return proxy;
}
