/** A bundle of worker.ts as text, so that a user's bundler cannot lose the file. */
declare module 'script:worker' {
  const script: string;
  export default script;
}
