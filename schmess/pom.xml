<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plywood</groupId>
    <artifactId>plywood</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>schmess</artifactId>
  <description>Schmess: chess that ends when a king is captured.</description>

  <properties>
    <main.class>dev.plywood.schmess.Main</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plywood</groupId>
      <artifactId>common-search</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
