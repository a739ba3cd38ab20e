; Lists Dicehall under "Open with" for .txt, and leaves the default program alone.
!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Dicehall.Sheet\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.txt\OpenWithProgids" "Dicehall.Sheet" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.txt\OpenWithProgids" "Dicehall.Sheet"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Dicehall.Sheet"
!macroend
