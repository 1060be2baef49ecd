#!/bin/sh
# Opens the arcade for a class. Closing this window closes the arcade.
cd "$(dirname "$0")" || exit 1
./oraksil class || {
  printf '\nEnter를 누르면 창이 닫혀요. Press Enter to close. '
  read -r _
}
