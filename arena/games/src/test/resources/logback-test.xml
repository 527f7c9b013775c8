<!-- Without a configuration Logback prints every line of every dialogue that a test runs. -->
<configuration>
  <root level="OFF"/>
</configuration>
