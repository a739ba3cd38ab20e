import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, Wire } from './contract.ts';

const CALL: Wire = 'dicehall:call';
const NOTICE: Wire = 'dicehall:notice';

ipcRenderer.setMaxListeners(100);

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL, name, input),
  listen(name, listener) {
    const relay = (_event: IpcRendererEvent, sent: string, notice: Parameters<typeof listener>[0]): void => {
      if (sent === name) listener(notice);
    };
    ipcRenderer.on(NOTICE, relay);
    return () => void ipcRenderer.off(NOTICE, relay);
  },
};

contextBridge.exposeInMainWorld('dicehall', bridge);
