<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder><pattern>%d{HH:mm:ss.SSS} %logger{0}: %msg%n</pattern></encoder>
  </appender>
  <logger name="dev.plywood" level="DEBUG"/>
  <root level="INFO"><appender-ref ref="errors"/></root>
</configuration>
