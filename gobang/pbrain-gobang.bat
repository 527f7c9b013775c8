@echo off
rem Plays gobang by the Gomocup protocol on Windows. Piskvork starts a file, whose name must begin
rem with "pbrain-". The jar may lie beside this file or under target\.
setlocal
set "jar=%~dp0gobang.jar"
if not exist "%jar%" set "jar=%~dp0target\gobang.jar"
if not exist "%jar%" (
  echo pbrain-gobang: not built yet; run 'mvn package' in the project's root first 1>&2
  exit /b 1
)
rem The JIT inlines less, so that a new JVM is fast after fewer moves.
rem The export lets the engine load the vector module, which --add-modules would warn about.
rem The network's rows are in range by construction, so the vector module need not check each load.
java -XX:FreqInlineSize=70 -XX:+UseSerialGC -XX:-UsePerfData --add-exports=java.base/jdk.internal.module=ALL-UNNAMED -Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0 -Xms8m -Xmn4m -cp "%jar%" dev.plywood.gobang.protocol.Main %*
