// The bundler turns these files into their text.
declare module '*.py' {
  const text: string;
  export default text;
}
declare module '*.cpp' {
  const text: string;
  export default text;
}
declare module '*.tex' {
  const text: string;
  export default text;
}
