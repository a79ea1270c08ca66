/** Defined only in the wide build, by `--use WIDE=1`. Test for it with `isDefined`. */
declare const WIDE: bool;
