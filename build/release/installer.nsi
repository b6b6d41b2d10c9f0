; The Windows installer. build/release/windows_installer.py defines the names in capitals that are not set here.
; It installs for one user, so it needs no administrator.

; Debian's NSIS can make a 64-bit installer, which a 64-bit Wine can run. The one for Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define TITLE "Dots & Elevens"
!define PROGRAM "$INSTDIR\dots-and-elevens.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dots-and-elevens"

Name "${TITLE}" "Dots && Elevens"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Dots and Elevens"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Dots && Elevens ${VERSION}"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Dutch

LangString RUNNING ${LANG_ENGLISH} "Please quit ${TITLE} first."
LangString RUNNING ${LANG_FRENCH} "Veuillez d'abord quitter ${TITLE}."
LangString RUNNING ${LANG_GERMAN} "Bitte zuerst ${TITLE} beenden."
LangString RUNNING ${LANG_SPANISH} "Cierre primero ${TITLE}."
LangString RUNNING ${LANG_ITALIAN} "Prima chiudi ${TITLE}."
LangString RUNNING ${LANG_DUTCH} "Sluit ${TITLE} eerst af."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} installer"
VIAddVersionKey /LANG=0 LegalCopyright ""

; The files of a running game can be neither replaced nor removed.
!macro RemoveProgram
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
      Abort "$(RUNNING)"
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro RemoveProgram
  ; An earlier version's own uninstaller knows its files.
  ReadRegStr $0 HKCU "${KEY}" InstallLocation
  ${If} $0 == $INSTDIR
  ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  File "/oname=licences\installer.txt" "${NSIS_LICENCE}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

; Games, decks and settings are in the player's own data folder, and stay.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\licences\installer.txt"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
