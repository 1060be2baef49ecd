@echo off
rem Opens the arcade for a class. Closing this window closes the arcade.
chcp 65001 >nul
"%~dp0oraksil.exe" class || pause
