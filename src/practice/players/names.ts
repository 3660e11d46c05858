export type Sex = "female" | "male";

const COMMON: Readonly<Record<Sex, readonly string[]>> = {
  female: "Astrid Sigrid Gudrun Ylva Helga Runa Liv Tove Signy Freydis Hilda Embla".split(" "),
  male: "Bjorn Leif Eirik Ivar Ulf Sten Knut Orm Egil Hakon Sven Olaf".split(" "),
};

// Most Norse names are two elements joined, the second of which shows the sex.
const FIRST_ELEMENTS = (
  "Thor Ing Sig Arn As Gunn Hall Ragn Stein Berg Alf Ey Frey Geir Gud Her Hjal Holm Jor Od Sae Sol Svan Val " +
  "Ve Vig Dag Finn Hild Ketil Mund Ran Aud Bryn Eld Frid Haf Is Kol Styr"
).split(" ");
const SECOND_ELEMENTS: Readonly<Record<Sex, readonly string[]>> = {
  female: "unn hild borg dis gerd laug veig run frid ny bjorg vor katla lind ey heid leif thrud finna gunn".split(" "),
  male: "olf ar mund stein vald bjorn geir grim kel brand ulf mod vard finn rik mar kjell gaut vid hall".split(" "),
};

/** Norse given names, the best known first. No name comes twice. */
export function givenNames(sex: Sex): string[] {
  const joined = SECOND_ELEMENTS[sex].flatMap((_, round, seconds) =>
    FIRST_ELEMENTS.flatMap((first, index) => {
      const second = seconds[(round + index) % seconds.length]!;
      return second.startsWith(first.toLowerCase()) ? [] : first + second;
    }),
  );
  return [...new Set([...COMMON[sex], ...joined])];
}
