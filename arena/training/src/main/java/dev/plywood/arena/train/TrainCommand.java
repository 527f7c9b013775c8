package dev.plywood.arena.train;

import picocli.CommandLine.Command;

/** {@code arena train}: the three steps of improving an evaluation. */
@Command(
    name = "train",
    description = "Learn an engine's evaluation from self-play, and test the result.",
    subcommands = {SelfPlayCommand.class, FitCommand.class, CompareCommand.class})
public final class TrainCommand {}
