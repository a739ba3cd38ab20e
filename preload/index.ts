import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import type { Bridge, Wire } from './contract.ts';

const CALL: Wire = 'dicehall:call';
const NOTICE: Wire = 'dicehall:notice';
const DROP: Wire = 'dicehall:drop';

ipcRenderer.setMaxListeners(100);

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL, name, input),
  drop(files) {
    const paths = files.map((file) => webUtils.getPathForFile(file));
    ipcRenderer.send(DROP, paths.filter(Boolean));
    return paths.map(Boolean);
  },
  listen(name, listener) {
    const relay = (_event: IpcRendererEvent, sent: string, notice: Parameters<typeof listener>[0]): void => {
      if (sent === name) listener(notice);
    };
    ipcRenderer.on(NOTICE, relay);
    return () => void ipcRenderer.off(NOTICE, relay);
  },
};

contextBridge.exposeInMainWorld('dicehall', bridge);
