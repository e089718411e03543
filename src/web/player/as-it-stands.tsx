import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { OwnCharacter, PlayerView } from '../../players/shape.ts';
import type { Joined } from '../live/join.ts';

export const AtTable = createContext<Joined | undefined>(undefined);

interface Props {
  readonly name: string;
  readonly children: (own: OwnCharacter, view: PlayerView) => ComponentChildren;
}

/** For a dialog, whose numbers must follow the table while it is open. */
export function AsItStands({ name, children }: Props) {
  const admission = useContext(AtTable)?.admission.value;
  const view = admission?.state === 'seated' ? admission.view : undefined;
  const own = view?.characters.find((each) => each.name === name);
  return view && own ? children(own, view) : <p>{name} is no longer at this seat.</p>;
}
