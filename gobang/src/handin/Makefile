# Needs a JDK, 17 or later, and nothing else. After make, run ./gobang [-n SIZE] [-l].

VECTOR := dev/plywood/search/weights/VectorKernels.java
SOURCES := $(filter-out $(VECTOR),$(shell find dev -name '*.java'))
# Joining strings inline shortens the JVM's start-up, which is on the first player's clock.
JAVAC := sh dev/plywood/jdk.sh javac -XDstringConcat=inline

.PHONY: all clean

# Each class file lands beside its source. One class uses the JDK's vector module, which not every
# JDK has: without it the program plays the same way, but searches less in its time.
all:
	@$(JAVAC) --release 17 $(SOURCES)
	@$(JAVAC) -source 17 -target 17 --add-modules jdk.incubator.vector -cp . $(VECTOR) 2>/dev/null \
	  || echo "This JDK cannot compile the vector instructions, which are optional."
	@chmod +x gobang
	@echo "Built. Run ./gobang [-n SIZE] [-l]"

clean:
	find dev -name '*.class' -delete
