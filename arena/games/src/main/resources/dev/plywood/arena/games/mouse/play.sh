#!/bin/bash
# Plays one game of the program $0 with the given arguments, for at most $ROUNDS rounds, and in a
# virtual window if $WINDOW is set.
#
# The course's driver runs `sleep .1` after each round. It finds our sleep first, which only counts.
tools=$(mktemp -d .arena.XXXXXX)
trap 'rm -rf "$tools"' EXIT
echo 0 > "$tools/round"
cat > "$tools/sleep" << END
#!/bin/sh
read -r round < $tools/round
echo \$((round + 1)) > $tools/round
[ \$round -lt $ROUNDS ] || kill -9 \$(cat $tools/pid)
END
chmod +x "$tools/sleep"

if [ -n "$WINDOW" ]; then
  read -r display < <(Xvfb -displayfd 1 -terminate -nolisten tcp -screen 0 64x64x24 2> /dev/null)
  export DISPLAY=:$display
fi
PATH=$tools:$PATH "$0" "$@" &
echo $! > "$tools/pid"
wait $! 2> /dev/null
status=$?
if [ "$(cat "$tools/round")" -gt "$ROUNDS" ]; then
  echo "Stopped after $ROUNDS rounds."
  status=0
fi
exit $status
