appId: app.dicehall.desktop
productName: Dicehall
electronDist: node_modules/electron/dist
npmRebuild: false
electronLanguages: [en-US, en]
icon: dist/icon.png
publish: null
directories:
  output: dist
files:
  - out/main
  - out/preload
  - out/renderer
  - '!node_modules'
extraResources:
  - { from: LICENSE, to: LICENSE.dicehall.txt }
  - { from: dist/NOTICES.txt, to: NOTICES.txt }
# Sheets are not here: on Windows this list makes Dicehall the default, which it must not be for .txt.
fileAssociations:
  - {
      ext: dicehall-match,
      name: Dicehall.Match,
      description: Dicehall match,
      mimeType: application/x-dicehall-match,
      rank: Owner,
    }
  - {
      ext: dicehall-backup,
      name: Dicehall.Backup,
      description: Dicehall backup,
      mimeType: application/x-dicehall-backup,
      rank: Owner,
    }
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  executableName: dicehall
  category: Game
  target: AppImage
win:
  target: nsis
nsis:
  oneClick: false
  include: build/package/open-with.nsh
mac:
  category: public.app-category.board-games
  target: dmg
  # Apple Silicon runs nothing unsigned. An ad hoc signature needs no certificate, and cannot have the hardened runtime.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - { ext: txt, name: Character sheet, role: Viewer, rank: Alternate }
  # They lie beside Electron.app, which is all that is copied from a local runtime.
  extraResources:
    - { from: node_modules/electron/dist/LICENSE, to: LICENSE.electron.txt }
    - { from: node_modules/electron/dist/LICENSES.chromium.html, to: LICENSES.chromium.html }
