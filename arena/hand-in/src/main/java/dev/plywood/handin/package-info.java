/**
 * Internal: the build step that packs each game's hand-in zip. Start at {@link
 * dev.plywood.handin.HandIns}, which lists what goes into each one.
 */
package dev.plywood.handin;
