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
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
linux:
  executableName: dicehall
  category: Game
  target: AppImage
win:
  target: nsis
nsis:
  oneClick: false
mac:
  category: public.app-category.board-games
  target: dmg
