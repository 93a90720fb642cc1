declare module 'figure:*' {
  const path: string;
  export default path;
}
