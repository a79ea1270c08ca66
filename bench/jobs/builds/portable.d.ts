/** AssemblyScript's 32-bit integer, as JavaScript sees it. */
declare type i32 = number;
